import "../../components/base.css";
import { render } from "preact";
import { Panel } from "../../components/panel";

render(<Panel />, document.body);
