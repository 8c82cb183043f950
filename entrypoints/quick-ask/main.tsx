import "../../components/base.css";
import { render } from "preact";
import { QuickAsk } from "../../components/quick-ask";

render(<QuickAsk />, document.body);
