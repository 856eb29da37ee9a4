import { groupColour } from 'board-rules/display';

/** The style of something in a group's colour. */
export function groupStyle(group: string) {
  const { background, text: color } = groupColour(group);
  return { background, color };
}
