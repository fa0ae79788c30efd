import { Cell, useCell } from "./cell";
import { request } from "./request";
import { connect, connection, disconnect, lose, on } from "./socket";
import type { Schemas, Session } from "./types";

const PATH = "/api/session/";

async function firstSession(): Promise<Session> {
  for (;;) {
    try {
      return await request<Session>("GET", PATH);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

// No screen can be drawn before this is known.
export const session = new Cell(await firstSession());

function follow(): void {
  if (session.get().actor) return connect();
  disconnect();
  connection.set("connecting");
}

export function useSession(): Session {
  return useCell(session);
}

export async function refreshSession(): Promise<void> {
  session.set(await request<Session>("GET", PATH));
}

async function enter(method: string, path: string, form?: object): Promise<void> {
  await request(method, PATH + path, form);
  await refreshSession();
  follow();
}

export const createOwner = (form: Schemas["OwnerForm"]) => enter("POST", "owner/", form);
export const signIn = (login: string, password: string) => enter("POST", "", { login, password });
export const tapIn = (staff: string, pin: string) => enter("POST", "pin/", { staff, pin });
export const pairDevice = (code: string, name?: string) => enter("POST", "device/", { code, name: name || null });
export const signOut = () => enter("DELETE", "");

export function issuePairingCode(table: string): Promise<Schemas["PairingCode"]> {
  return request("POST", "/api/pairing-codes/", { table });
}

/** A link, with its QR code, that opens a read-only screen such as "/display" with no sign-in. */
export function viewerLink(path: string): Promise<Schemas["Link"]> {
  return request("POST", "/api/viewer-links/", { path });
}

/** Turns a second person's PIN or password into the proof that a command carries. */
export async function countersign(staff: string, secret: string): Promise<string> {
  const signed = await request<Schemas["Countersigned"]>("POST", "/api/countersignatures/", { staff, secret });
  return signed.countersignature;
}

on.signedOut.add(() => void refreshSession().then(follow, lose));
follow();
