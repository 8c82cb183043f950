import "./sync.css";
import { useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import { titleOf } from "../../lib/calendar/views/words";
import { ask } from "../../lib/platform/messages";
import type { Version } from "../../lib/sync/versions";
import { formatSpan } from "../../lib/time/format";
import { EventFacts } from "../calendar/editor/event-facts";
import { Alert, Warning } from "../controls";
import { Dialog } from "../dialog";
import { useAnswer, useAttempt } from "../hooks";
import { usePreferences } from "../preferences";

function Side(props: {
  heading: string;
  version?: Version | null;
  action: string;
  onKeep(): unknown;
}) {
  const preferences = usePreferences();
  const { heading, version, action, onKeep } = props;
  return (
    <section class="version">
      <small>{heading}</small>
      <h3>{version ? titleOf(version.event) : t`Deleted`}</h3>
      {version && <EventFacts event={version.event} />}
      {version?.dates.map(({ event, cancelled }) => (
        <small key={event.key} class={cancelled ? "struck" : ""}>
          {event.title !== version.event.title && `${titleOf(event)} · `}
          {formatSpan(event, preferences)}
        </small>
      ))}
      <button type="button" onClick={onKeep}>
        {action}
      </button>
    </section>
  );
}

/** Events that were changed both here and on the server, one at a time. */
export function Conflicts() {
  const [first] = useAnswer("conflicts", {}).value ?? [];
  const [shown, setShown] = useState<string>();
  const { error, attempt } = useAttempt();
  if (!first) return null;
  const { uid, seen } = first;
  const [mine, theirs] = first.versions;
  const title = titleOf((mine ?? theirs)?.event ?? { title: "" });
  const keep = (side: "mine" | "theirs" | "both") => () =>
    attempt(ask("decide", { uid, seen, keep: side }));
  return (
    <div class="conflicts" role="status">
      <Warning>
        {t`“${title}” was changed both here and on the server.`}{" "}
        <button type="button" class="link" onClick={() => setShown(uid)}>
          {t`Choose a version`}
        </button>
      </Warning>
      {shown === uid && (
        <Dialog title={t`Which version stays?`} onClose={() => setShown(undefined)}>
          <Side heading={t`Here`} version={mine} action={t`Keep mine`} onKeep={keep("mine")} />
          <Side
            heading={t`On the server`}
            version={theirs}
            action={t`Keep the server's`}
            onKeep={keep("theirs")}
          />
          <Alert>{error}</Alert>
          {mine && theirs && (
            <button type="button" onClick={keep("both")}>
              {t`Keep both, as two events`}
            </button>
          )}
        </Dialog>
      )}
    </div>
  );
}
