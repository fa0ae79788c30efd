import { useEffect, useState } from "react";

const TUNES = {
  level: [659, 784, 1047, 659, 784, 1047],
  minute: [880, 880],
};
const NOTE_SECONDS = 0.28;

let speaker: AudioContext | undefined;

export const isSoundOn = () => speaker?.state === "running";

export function chime(tune: keyof typeof TUNES) {
  if (!speaker || !isSoundOn()) return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const at = speaker.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(speaker, { frequency, type: "triangle" });
    const fade = new GainNode(speaker, { gain: 0 });
    fade.gain.setValueAtTime(0.5, at);
    fade.gain.exponentialRampToValueAtTime(0.001, at + 1);
    note.connect(fade).connect(speaker.destination);
    note.start(at);
    note.stop(at + 1);
  }
}

/** A browser plays nothing until someone has touched the page, so the switch shows whether sound really works. */
export function useSound(): [on: boolean, toggle: () => void] {
  const [on, setOn] = useState(false);
  useEffect(() => {
    const audio = (speaker ??= new AudioContext());
    const follow = () => setOn(audio.state === "running");
    follow();
    audio.addEventListener("statechange", follow);
    return () => audio.removeEventListener("statechange", follow);
  }, []);
  return [on, () => void (on ? speaker?.suspend() : speaker?.resume().then(() => chime("minute")))];
}
