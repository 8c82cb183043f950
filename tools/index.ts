import type { ArgumentsByName } from "../lib/agent/tool";
import { answerInvitation } from "./answer-invitation";
import { checkCalendar } from "./check-calendar";
import { convertTime } from "./convert-time";
import { deleteAppointment } from "./delete-appointment";
import { findFreeSlots } from "./find-free-slots";
import { getCurrentTime } from "./get-current-time";
import { makeAppointment } from "./make-appointment";
import { offerTimes } from "./offer-times";
import { planTime } from "./plan-time";
import { remember } from "./remember";
import { replan } from "./replan";
import { settleOffer } from "./settle-offer";
import { updateAppointment } from "./update-appointment";

export const tools = [
  getCurrentTime,
  convertTime,
  checkCalendar,
  findFreeSlots,
  makeAppointment,
  updateAppointment,
  deleteAppointment,
  answerInvitation,
  planTime,
  replan,
  offerTimes,
  settleOffer,
  remember,
];

declare module "../lib/agent/tool" {
  interface ToolArguments extends ArgumentsByName<typeof tools> {}
}
