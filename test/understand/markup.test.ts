import { expect, test } from "vitest";
import { page } from "../../scripts/probe/page";
import { world } from "../fakes/world";

const address = { streetAddress: "4 Quay Road", addressLocality: "Salem" };
const read = (thing, app = world({ zone: "America/New_York" })) =>
  page(`<script type="application/ld+json">${JSON.stringify(thing)}</script>`, app);

test.each([
  [
    {
      "@type": "LodgingReservation",
      reservationFor: { "@type": "LodgingBusiness", name: "Quay Inn", address },
      checkinTime: "2027-03-05T15:00:00-05:00",
      checkoutTime: "2027-03-07T11:00:00-05:00",
    },
    {
      title: "Quay Inn",
      start: "2027-03-05T15:00",
      end: "2027-03-07T11:00",
      location: "Quay Inn, 4 Quay Road, Salem",
    },
  ],
  [
    {
      "@type": "FoodEstablishmentReservation",
      reservationFor: { name: "Olmo", address },
      startTime: "2027-03-05T19:30:00-05:00",
    },
    { title: "Olmo", start: "2027-03-05T19:30", location: "Olmo, 4 Quay Road, Salem" },
  ],
  [
    {
      "@type": "RentalCarReservation",
      reservationFor: { name: "Compact", rentalCompany: { name: "Roadly" } },
      pickupLocation: { name: "Salem depot" },
      pickupTime: "2027-03-05T09:00:00-05:00",
      dropoffTime: "2027-03-06T09:00:00-05:00",
    },
    {
      title: "Rental car: Roadly, Compact",
      start: "2027-03-05T09:00",
      end: "2027-03-06T09:00",
      location: "Salem depot",
    },
  ],
  [
    {
      "@type": "EventReservation",
      reservationFor: {
        "@type": "Event",
        name: "Quartet",
        startDate: "2027-03-05T20:00",
        location: { name: "Town Hall" },
      },
    },
    { title: "Quartet", start: "2027-03-05T20:00", location: "Town Hall" },
  ],
])("reservation markup gives one event, with its place: %#", async (thing, event) => {
  expect(await read(thing)).toEqual([event]);
});
