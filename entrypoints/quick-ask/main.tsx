import "../../components/base.css";
import { showPage } from "../../components/page";
import { QuickAsk } from "../../components/quick-ask";
import { t } from "../../lib/base/translate";

showPage(<QuickAsk />, t`Quick ask`);
