import { useNight } from "../night";

export function EntryLink({ entry, name }: { entry: number; name: string }) {
  const { openEntry } = useNight();
  return (
    <button type="button" className="name-link" onClick={() => openEntry(entry)}>
      {name}
    </button>
  );
}
