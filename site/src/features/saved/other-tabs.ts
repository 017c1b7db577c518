/** An entry was written, or with a null stamp, deleted. */
interface News {
  id: string;
  stamp: string | null;
}

let channel: BroadcastChannel | undefined;

export function hearOtherTabs(hear: (news: News) => void) {
  try {
    channel = new BroadcastChannel("fogpath.saved");
    channel.onmessage = ({ data }) => hear(data);
  } catch {
    // A browser that blocks storage may refuse this too, and then the tabs share nothing.
  }
}

export function tellOtherTabs({ id, stamp }: News) {
  channel?.postMessage({ id, stamp });
}
