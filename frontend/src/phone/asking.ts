import { request, type Schema, useSession } from "../api";

export type Me = Schema<"MyPhone"> & { player: string };

export const usePhoneSession = () => useSession() as Schema<"PhoneSession">;

/** Reads one of the routes about this phone's own player. */
export const readMine = <Answer>(path: string) => request<Answer>("GET", `/api/phone/${path}`);
