import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button, counted } from "../kit";

/** A director on a phone is usually far down the seat lists, so alerts that have scrolled away leave a button. */
export function AlertList({ count, children }: { count: number; children: ReactNode }) {
  const list = useRef<HTMLElement>(null);
  const [inView, setInView] = useState(true);
  useEffect(() => {
    const watcher = new IntersectionObserver((changes) => setInView(changes.at(-1)!.isIntersecting));
    watcher.observe(list.current!);
    return () => watcher.disconnect();
  }, []);
  return (
    <section ref={list} className="stack tight alerts" aria-label="Needs the floor">
      {children}
      {!inView && (
        <Button className="to-alerts" variant="primary" icon="up" onClick={() => scrollTo(0, 0)}>
          {counted(count, "alert")}
        </Button>
      )}
    </section>
  );
}
