import "../../components/base.css";
import { showPage } from "../../components/page";
import { Panel } from "../../components/panel";
import { glanceAtChat } from "../../lib/platform/glance";

// A damaged record is the worker's to deal with.
glanceAtChat()
  .catch(() => undefined)
  .then((glance) => showPage(<Panel glance={glance} />, "Pencil In"));
