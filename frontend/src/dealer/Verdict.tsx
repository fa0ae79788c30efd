import { useDealing } from "./dealing";

/** What was recorded since `after`: the ruling with its rule, or the house's procedure. It goes with the next tap. */
export function Verdict({ after, onRead }: { after: string[]; onRead: () => void }) {
  const { recent } = useDealing().view.pad;
  const dropped = after.findIndex((_, from) => after.slice(from).every((sentence, at) => sentence === recent[at]));
  const sentences = recent.slice(dropped < 0 ? 0 : after.length - dropped);
  if (sentences.length === 0) return null;
  return (
    <div className="tablet-verdict" role="alert">
      <button type="button" onClick={onRead}>
        {sentences.map((sentence, index) => (
          <span key={index}>{sentence} </span>
        ))}
        <small className="muted">Tap here to hide this, or just play on.</small>
      </button>
    </div>
  );
}
