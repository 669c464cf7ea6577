import { counted } from "../../../base/quote.js";
import { listed, numbered } from "../text.js";
import { freedBy, type Meeting, readyAfter } from "./meeting.js";

export function openingSentence(meeting: Meeting): string {
  const ready = numbered(readyAfter(meeting, 0));
  const rule = "Each arrow leads from a parent to a child";
  if (ready.length === 0) return `${rule}, and everyone has a parent, so nobody may speak first.`;
  if (ready.length === 1) return `${rule}, so only member ${ready[0]}, who has no parent, may speak first.`;
  return `${rule}, so members ${listed(ready)}, who have no parents, may speak first.`;
}

export function turnSentence(meeting: Meeting, turn: number): string {
  const speaker = meeting.order[turn - 1] + 1;
  const ready = numbered(readyAfter(meeting, turn - 1));
  const freed = numbered(freedBy(meeting, turn));
  const choice =
    ready.length === 1
      ? `Only ${speaker} may speak, and does`
      : `Members ${listed(ready)} may speak, and we choose the lowest, ${speaker}`;
  if (freed.length === 0) return `${choice}.`;
  return `${choice}, which leaves ${listed(freed)} with no parent to wait for.`;
}

export function closingSentence(memberCount: number): string {
  if (memberCount === 1) return "The only member has spoken, and that is the whole order.";
  return `All ${counted(memberCount, "member")} have spoken, each after every parent and so after every ancestor.`;
}

export function cycleSentence(cycle: readonly number[]): string {
  const members = numbered(cycle);
  if (cycle.length === 1) return `No order exists, for member ${members[0]} is listed as their own child.`;
  return `No order exists, for ${listed(members)} form a cycle in which each must speak before the next.`;
}
