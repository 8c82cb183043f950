import type { Details } from "./event";

const MEETING_HOSTS =
  /(?:^|\.)(?:zoom\.(?:us|com)|zoomgov\.com|meet\.google\.com|teams\.(?:microsoft|live)\.com|webex\.com|whereby\.com|meet\.jit\.si|meeting\.tencent\.com|voovmeeting\.com|vc\.feishu\.cn|meeting\.dingtalk\.com)$/;

/** Web addresses alone, so that a `javascript:` one never becomes a link. */
const linksIn = (text = "") =>
  (text.match(/https?:\/\/[^\s<>"，。）]+/gi) ?? []).flatMap(
    (link) => URL.parse(link.replace(/[.,;:!?)\]]+$/, "")) ?? [],
  );

export const pageLink = ({ url }: Details) => linksIn(url)[0]?.href;

/** A known meeting service anywhere in the event, or any address given as its place. */
export function meetingLink({ location, notes, url }: Details): string | undefined {
  const known = [location, url, notes]
    .flatMap((text) => linksIn(text))
    .find(({ hostname }) => MEETING_HOSTS.test(hostname));
  return (known ?? linksIn(location)[0])?.href;
}
