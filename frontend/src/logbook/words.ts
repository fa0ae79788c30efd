import type { Schema } from "../api";

export type Entry = Schema<"LogbookLine">;
export type Kind = Entry["kind"];
export type Named = Schema<"NamedPlayer">;

export const KINDS: Record<Kind, string> = {
  incident: "Incident",
  complaint: "Complaint",
  player_note: "Note on a player",
  shift_note: "Note for the next shift",
};

export const KIND_OPTIONS = (Object.keys(KINDS) as Kind[]).map((value) => ({ value, label: KINDS[value] }));

export const RESULT_STANDS = "The result stands.";

export const takesRuling = (kind: Kind) => kind === "incident" || kind === "complaint";
