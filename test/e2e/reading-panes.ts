// Pages that are built as the reading panes of Gmail and Outlook are.

export const GMAIL = `<div role="navigation">Compose<br>Inbox 12<br>Snoozed until 3 Mar 2031</div>
<div role="main" hidden><table role="grid"><tr><td>Gas bill<td>due 5 March 2031</table></div>
<div role="main"><h2>Re: Kitchen survey</h2><div id="mail" role="listitem">
<table><tr><td><h3><span email="noor@example.org">Noor Haddad</span> <span>&lt;noor@example.org&gt;</span></h3>
<td><span>Mar 3, 2031, 9:41 AM (2 hours ago)</span><tr><td>to me</table>
<div dir="ltr"><div>Hi Alex,</div><div><br></div>
<div>Friday is out, sorry. Let's do the kitchen survey tomorrow at 2pm at 14 Alder Road. It takes 45 minutes.</div>
<div><br></div><div>Best,</div><div>Noor</div><div>Office hours: Mon-Fri 9am-5pm</div></div><br>
<div class="gmail_quote"><div>On Sun, Mar 2, 2031 at 6:10 PM Alex &lt;alex@example.org&gt; wrote:</div>
<blockquote>Could you come on Friday 7 March at 10am?</blockquote></div></div>
<span role="link">Reply</span> <span role="link">Forward</span></div>`;

export const OUTLOOK = `<div role="banner">Outlook</div><div role="main">
<div role="listbox" aria-label="Message list"><div role="option">Payroll<br>Cut-off 6 March 2031 5pm</div></div>
<div id="mail" aria-label="Reading Pane"><div role="heading">Spring term dates</div>
<div>Fernhill School&lt;office@example.org&gt;</div><div>To: You</div><div>Mon 3/3/2031 8:05 AM</div>
<div role="document"><p>Dear families,</p><p>Dates for your diary:</p><table>
<tr><td>Tuesday 11 March<td>6:00-7:30 PM<td>Parents' evening<td>Main Hall
<tr><td>Friday 21 March<td>9:00 AM<td>Spring concert<td>Music Room
<tr><td>Monday 31 March<td><td>No school<td></table>
<p>Please return the consent form by 7 March.</p><p>Kind regards,<br>The school office</p></div></div></div>`;
