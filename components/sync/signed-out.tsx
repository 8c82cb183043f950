import { t } from "../../lib/base/translate";
import { isProvider, PROVIDERS } from "../../lib/sync/remotes/providers";
import { useCalendarList } from "../calendar/calendar-list";
import { Warning } from "../controls";
import { SignIn } from "./sign-in";

/** Bookings wait while a sign-in has ended, so the panel says so too. */
export function SignedOut() {
  return useCalendarList().accounts.map(
    ({ id, kind, signedOut }) =>
      signedOut &&
      isProvider(kind) && (
        <div key={id} class="signed-out">
          <Warning>{t`${PROVIDERS[kind].name} is not syncing. Your changes are kept.`}</Warning>
          <SignIn provider={kind} label={t`Sign in again`} renewed={id} />
        </div>
      ),
  );
}
