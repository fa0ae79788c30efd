import { useServerNow } from "../api";
import { duration } from "./format";

/** The time left until a deadline, by the server's clock. */
export function Countdown({ endsAtMs, className }: { endsAtMs: number; className?: string }) {
  const now = useServerNow(250);
  return (
    <span role="timer" className={className}>
      {duration(endsAtMs - now)}
    </span>
  );
}
