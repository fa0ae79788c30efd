import { useView, type ViewData } from "../api";

export type Seal = ViewData<"seal">["latest"];

/** Watched before anything is printed, so that the paper has it at once. */
export const useSeal = (): Seal => useView("seal", {}).data?.latest ?? null;

/** A seal on paper that has left the room shows later if the record before it was rewritten. */
export function SealLine({ seal }: { seal: Seal }) {
  return (
    seal && (
      <p className="small">
        Seal {seal.number}: <code>{seal.code}</code>
      </p>
    )
  );
}
