import "../../components/base.css";
import { showPage } from "../../components/page";
import { Settings } from "../../components/settings/settings";
import { t } from "../../lib/base/translate";

showPage(<Settings />, t`Pencil In settings`);
