/** What the clock says aloud, in a voice that is on the device itself. */
import { useEffect, useEffectEvent, useRef } from "react";

import type { Schema } from "../api";
import { chime, isSoundOn } from "./chime";

type Board = Schema<"TournamentBoard">;

const AFTER_THE_CHIME_MS = { level: 2000, minute: 900 };

export function localVoice(): SpeechSynthesisVoice | undefined {
  const language = document.documentElement.lang.slice(0, 2);
  const voices = window.speechSynthesis?.getVoices().filter((it) => it.localService && it.lang.startsWith(language));
  return voices?.find((it) => it.lang === navigator.language) ?? voices?.find((it) => it.default) ?? voices?.[0];
}

function announce(tune: "level" | "minute", sentence: string) {
  chime(tune);
  const voice = localVoice();
  if (!voice || !isSoundOn()) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang: voice.lang });
  setTimeout(() => speechSynthesis.speak(utterance), AFTER_THE_CHIME_MS[tune]);
}

// Bare digits, which every voice reads as one number.
function newLevel({ level, number }: Board["clock"]): string {
  if (level.is_break) return `Finish the hand. The break is ${level.minutes} minutes.`;
  const [small, big] = [level.small_blind ?? 0, level.big_blind ?? 0];
  return level.ante
    ? `Level ${number}. The blinds are ${small} and ${big}, with an ante of ${level.ante}.`
    : `Level ${number}. The blinds are ${small} and ${big}.`;
}

function oneMinuteLeft({ level, until_break_ms }: Board["clock"]): string {
  if (level.is_break) return "One minute is left in the break. Please take your seats.";
  return until_break_ms === 0 ? "One minute to the break." : "One minute is left in this level.";
}

/** Announces when `value` becomes something new. Null is silence, and so is what it was at first. */
function useAnnouncement(tune: "level" | "minute", value: number | null, sentence: string) {
  const heard = useRef(value);
  const say = useEffectEvent(() => announce(tune, sentence));
  useEffect(() => {
    if (value !== null && value !== heard.current) say();
    heard.current = value;
  }, [value]);
}

export function useAnnouncements({ clock, phase, past_hard_stop }: Board, lastMinute: boolean) {
  // A browser loads its voices only once it has been asked for them.
  useEffect(() => void localVoice(), []);
  useAnnouncement("level", phase === "running" ? clock.row : null, newLevel(clock));
  useAnnouncement("minute", lastMinute ? clock.row : null, oneMinuteLeft(clock));
  useAnnouncement("level", phase === "running" && past_hard_stop ? 1 : null, "Time is up. This is the last hand.");
}
