import "../../components/base.css";
import { showPage } from "../../components/page";
import { Panel } from "../../components/panel";
import { peekAtThread } from "../../lib/platform/peek";

// A damaged record is the worker's to deal with.
peekAtThread()
  .catch(() => undefined)
  .then((peek) => showPage(<Panel peek={peek} />, "Pencil In"));
