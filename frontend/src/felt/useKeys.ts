import { useEffect, useEffectEvent, type RefObject } from "react";

/** Hears plain keys on behalf of `owner`, unless a field has them or a dialog covers it. `hear` says if it used one. */
export function useKeys(owner: RefObject<Element | null>, hear: (key: string, held: boolean) => boolean) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target instanceof Element ? event.target : null;
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (target?.closest("input, textarea, select") || (dialog && !dialog.contains(owner.current))) return;
    // Enter belongs to a control that was reached by keyboard.
    if (event.key === "Enter" && target?.matches(":is(button, a, summary):focus-visible")) return;
    if (hear(event.key, event.repeat)) event.preventDefault();
  });
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      onKey(event);
    };
    window.addEventListener("keydown", listen);
    return () => {
      window.removeEventListener("keydown", listen);
    };
  }, []);
}
