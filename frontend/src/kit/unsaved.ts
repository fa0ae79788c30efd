import { useEffect } from "react";

// The address of each editor that holds unsaved edits.
const editors = new Set<{ href: string }>();

export const holdsEdits = () => editors.size > 0;

/** Asks, if any editor holds unsaved edits. For a button that leaves, such as Sign out or a tab. */
export const mayLeave = () => editors.size === 0 || confirm("Your changes are not saved. Leave, and lose them?");

/**
 * While `unsaved`, a link, Back, a reload or closing the tab asks first. The program's own `navigate`, as after a
 * save, does not.
 */
export function useLeaveGuard(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return;
    const editor = { href: location.href };
    addEventListener("beforeunload", unloading);
    editors.add(editor);
    return () => {
      editors.delete(editor);
      if (editors.size === 0) removeEventListener("beforeunload", unloading);
    };
  }, [unsaved]);
}

// From the start, so that each is heard before the router hears it.
globalThis.addEventListener?.("click", followingLink, true);
globalThis.addEventListener?.("popstate", goingBack, true);

function followingLink(event: Event) {
  const { target, ctrlKey, metaKey, shiftKey } = event as MouseEvent;
  const link = target instanceof Element ? target.closest("a") : null;
  const stays = !link?.href || link.target || link.hasAttribute("download") || link.pathname === location.pathname;
  if (stays || ctrlKey || metaKey || shiftKey || mayLeave()) return;
  event.preventDefault();
  event.stopPropagation();
}

function goingBack(event: Event) {
  const [editor] = editors;
  if (!editor || new URL(editor.href).pathname === location.pathname || mayLeave()) return;
  event.stopImmediatePropagation();
  history.pushState(null, "", editor.href);
}

function unloading(event: Event) {
  event.preventDefault();
}
