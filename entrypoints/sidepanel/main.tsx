import "../../components/base.css";
import { showPage } from "../../components/page";
import { Panel } from "../../components/panel";

showPage(<Panel />, "Pencil In");
