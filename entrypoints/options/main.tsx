import "../../components/base.css";
import { render } from "preact";
import { Settings } from "../../components/settings/settings";

render(<Settings />, document.body);
