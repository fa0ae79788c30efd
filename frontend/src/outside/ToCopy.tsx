import { TextInput } from "../kit";

/** Selects itself, since a page on a LAN has no clipboard. */
export function ToCopy(props: { label: string; value: string; hint?: string }) {
  return <TextInput {...props} readOnly onChange={() => {}} onFocus={(event) => event.target.select()} />;
}
