// Times as the timeline and the table show them: in frames if the machine has a rate, else in seconds.
import type { NewTime, Time } from "../protocol";

export type Rate = number | null;

/** The seconds that a drag snaps to. */
export const stepOf = (rate: Rate): number => 1 / (rate ?? 100);

export const snapped = (seconds: number, rate: Rate): number =>
  Math.round(seconds / stepOf(rate)) * stepOf(rate);

/** The number alone, for a ruler or a field. */
export function numberOf(seconds: number, rate: Rate): string {
  return String(Number(rate ? (seconds * rate).toFixed(1) : seconds.toFixed(3)));
}

export const inWords = (seconds: number, rate: Rate): string => numberOf(seconds, rate) + (rate ? "f" : " s");

/** The seconds of what was typed: a number in the unit that is shown, or one that ends in `f` or `s`. */
export function parsed(text: string, rate: Rate): number | undefined {
  const [, digits, unit] = /^(\d+[.,]?\d*|[.,]\d+)\s*([fs]?)$/.exec(text.trim()) ?? [];
  if (digits === undefined || (unit === "f" && !rate)) return undefined;
  return Number(digits.replace(",", ".")) / (rate && unit !== "s" ? rate : 1);
}

/** A whole number that is typed over frames means frames, although the file would read it as seconds. */
export function withUnitOf(old: string, typed: string): string {
  return /^[\d.]+f$/.test(old) && /^\d+$/.test(typed.trim()) ? `${typed.trim()}f` : typed;
}

/** What puts `time` at `seconds`, if it can be moved. */
export function movedTo(time: Time | null, seconds: number): NewTime[] {
  return time?.handle ? [{ item: time.handle.item, attribute: time.handle.attribute, seconds }] : [];
}

/** What moves `time` by some seconds, if it is written. */
export function movedBy(time: Time | null, by: number): NewTime[] {
  return time?.written && time.seconds !== null ? movedTo(time, time.seconds + by) : [];
}

/** How a time is written, and what a move of it changes. */
export function explained({ seconds, written, handle }: Time, rate: Rate): string {
  const value = seconds === null ? "" : inWords(seconds, rate);
  const sum = written && written !== value.replace(" s", "") ? `${value && " = "}${written}` : "";
  return value + sum + (handle?.source ? `, from ${handle.source.replaceAll("`", "")}` : "");
}
