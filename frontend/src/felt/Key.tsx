import type { ComponentProps } from "react";

import { Button } from "../kit";
import "./pieces.css";

/** A button for a thumb, with an optional second line. */
export function Key({ note, className = "", children, ...rest }: { note?: string } & ComponentProps<typeof Button>) {
  return (
    <Button className={`key ${className}`} {...rest}>
      {children} {note && <small>{note}</small>}
    </Button>
  );
}
