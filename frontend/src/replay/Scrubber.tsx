import { useEffect, useRef, useState } from "react";

import type { Schema } from "../api";
import { useKeys } from "../felt/useKeys";
import { Button } from "../kit";
import { Marks, whoAndWhen } from "./HandLog";

const STEP_MS = 900;

interface Props {
  lines: Schema<"ReplayLine">[];
  index: number;
  onShow: (index: number) => void;
}

export function Scrubber({ lines, index, onShow }: Props) {
  const last = lines.length - 1;
  const line = lines[index]!;
  const [playing, setPlaying] = useState(false);
  if (playing && index === last) setPlaying(false);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => onShow(index + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, index, onShow]);

  const controls = useRef<HTMLDivElement>(null);
  useKeys(controls, (key) => {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1 }[key];
    if (to !== undefined) onShow(to);
    return to !== undefined;
  });

  function play() {
    if (index === last) onShow(0);
    setPlaying(!playing);
  }

  return (
    <div ref={controls} className="scrubber">
      <div className="scrubber-controls">
        <Button icon="back" aria-label="Step back" disabled={index === 0} onClick={() => onShow(index - 1)} />
        <Button icon={playing ? "pause" : "play"} aria-label={playing ? "Pause" : "Play"} onClick={play} />
        <Button icon="forward" aria-label="Step forward" disabled={index === last} onClick={() => onShow(index + 1)} />
        <input
          type="range"
          aria-label="Event"
          aria-valuetext={line.sentence}
          max={last}
          value={index}
          onChange={(event) => onShow(Number(event.target.value))}
        />
        <span className="muted small">
          {index + 1} of {lines.length}
        </span>
      </div>
      <div className="scrubber-sentence" role="status">
        <p>
          {line.sentence} <Marks line={line} />
        </p>
        <p className="muted small">{whoAndWhen(line)}</p>
      </div>
    </div>
  );
}
