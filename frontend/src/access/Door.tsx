import type { ReactNode } from "react";

import { useSession } from "../api";
import { useTitle } from "../kit";
import mark from "../kit/mark.svg";
import { LanguageChoice } from "../language/LanguageChoice";
import "./access.css";

interface DoorProps {
  title: string;
  intro?: ReactNode;
  wide?: boolean;
  footer?: ReactNode;
  children?: ReactNode;
}

/** The frame of every screen that comes before signing in. */
export function Door({ title, intro, wide, footer, children }: DoorProps) {
  const { room, needs_owner } = useSession();
  useTitle(title);
  return (
    <div className="door">
      <div className="door-name">
        <img src={mark} alt="" width="52" height="52" />
        {needs_owner ? "Cardspeak" : room.name}
      </div>
      <div className={`door-card panel stack ${wide ? "wide" : ""}`}>
        <div className="stack tight">
          <h1>{title}</h1>
          {intro && <p className="muted">{intro}</p>}
        </div>
        {children}
      </div>
      {footer && <p className="door-footer">{footer}</p>}
      <LanguageChoice />
    </div>
  );
}
