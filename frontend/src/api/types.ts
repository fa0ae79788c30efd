import type { components } from "./schema";

export type Schemas = components["schemas"];
export type Schema<N extends keyof Schemas> = Schemas[N];
export type Command = Schemas["Command"];
export type CommandOf<T extends Command["type"]> = Extract<Command, { type: T }>;
export type Answer<C extends Command> = Schemas["Answers"][C["type"]];
export type ViewName = keyof Schemas["Views"];
export type ViewParams<N extends ViewName> = Schemas["Views"][N]["params"];
export type ViewData<N extends ViewName> = Schemas["Views"][N]["data"];
export type Saw = Schemas["Saw"];
export type Role = Schemas["Actor"]["role"];
export type Session = Schemas["SessionInfo"];

/** The server's "no": a stable code, and a sentence to show. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** For a stale command, the view as it is now. */
    readonly current: unknown = null,
    /** What its sentence was made from. */
    readonly values: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}

export function unreachable(): Refusal {
  return new Refusal("offline", "The server cannot be reached. Check the connection, then try again.");
}

export function asRefusal(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal("failed", "Something went wrong on this screen. Reload it.");
}
