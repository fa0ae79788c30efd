import { type ReactNode, useEffect } from "react";
import { createPortal } from "react-dom";

import { Cell, useCell, useSession } from "../api";

const paper = new Cell<ReactNode>(null);

/** Prints these sheets, black on white, and nothing else of the screen. */
export const printSheet = (sheets: ReactNode) => paper.set(sheets);

export function Paper() {
  const sheets = useCell(paper);
  useEffect(() => {
    if (!sheets) return;
    const clear = () => paper.set(null);
    addEventListener("afterprint", clear);
    const printing = setTimeout(() => window.print());
    return () => {
      clearTimeout(printing);
      removeEventListener("afterprint", clear);
    };
  }, [sheets]);
  return createPortal(sheets, document.getElementById("paper")!);
}

interface SheetProps {
  title: string;
  subtitle?: ReactNode;
  /** Narrow, for a receipt printer. */
  slip?: boolean;
  /** Who signs, a line each. */
  signatures?: string[];
  children?: ReactNode;
}

export function Sheet({ title, subtitle, slip, signatures = [], children }: SheetProps) {
  const session = useSession();
  return (
    <article className={`sheet stack ${slip ? "slip" : ""}`}>
      <header>
        <div className="eyebrow">{session.room.name}</div>
        <h1>{title}</h1>
        {subtitle && <div>{subtitle}</div>}
      </header>
      {children}
      {signatures.map((who, index) => (
        <div key={index} className="signature">
          {who}
        </div>
      ))}
    </article>
  );
}
