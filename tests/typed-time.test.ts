import { expect, test } from 'vitest';
import { aWeekAfter, momentFrom } from '../src/features/time-zone/typed-time.ts';
import { zoneNamed } from '../src/features/time-zone/zones.ts';

/** A Wednesday, at 13:00 in Berlin. */
const NOW = Date.parse('2027-01-06T12:00Z');
const read = async (typed, locale = 'de') => {
  const moment = await momentFrom(typed, NOW, 'Europe/Berlin', locale);
  return typeof moment === 'number' ? new Date(moment).toISOString().slice(5, 16) : moment;
};

test.for(
  Object.entries({
    '01-06T19:00': [
      '20:00',
      '20.00',
      '20h',
      '20 Uhr',
      '20:00 Uhr',
      '２０：００',
      '20時',
      '20',
      '8pm',
      '8 PM',
      '8:00 p.m.',
      ' today at 8pm ',
      'tonight 8pm',
      'heute 20:00',
      'in 7h',
      '20:00:00',
    ],
    '01-06T19:30': [
      '20h30',
      '8.30pm',
      '20時30分',
      '20시 30분',
      'in 7h30',
      '7h 30m',
      'in 7.5 hours',
      'in 7 hours and 30 minutes',
    ],
    '01-06T12:30': ['in 30m', '30 min', '+30m', 'IN 30 Minutes'],
    '01-06T13:00': ['in an hour'],
    '01-06T11:00': ['12pm', 'noon', '12:00'],
    '01-06T23:00': ['tomorrow 12am', 'Morgen 00:00', 'tomorrow 0:00'],
    '01-07T07:00': ['tomorrow 08:00', 'Thu 8am'],
    '01-08T19:00': [
      '2027-01-08 20:00',
      '2027/1/8 8pm',
      '2027-01-08T20:00',
      '2027年1月8日 20時',
      'Friday, 8pm',
      'Freitag 20:00',
      '<t:1799434800:F>',
    ],
    '07-01T18:00': ['2027-07-01 20:00'],
    '01-06T12:00': ['now'],
    'am-or-pm': ['8', '8:00', '11', '2h', 'tomorrow 8:30'],
    'year-first': ['08/01/2027 20:00', '8.1. 20:00', '1/8 8pm'],
    'no-time': ['2027-01-08', 'tomorrow', 'friday'],
    'clocks-change': ['2027-03-28 02:30', '2027-10-31 02:30'],
    unknown: [
      'soon',
      '25:00',
      '20:60',
      '13pm',
      '2027-02-30 20:00',
      'in 30',
      '20:00 EST',
      'next year 20:00',
      '-5m',
    ],
  }).flatMap(([moment, spellings]) => spellings.map((typed) => [typed, moment])),
)('"%s" is %s', async ([typed, moment]) => expect(await read(typed)).toBe(moment));

test('a week later is the same time on the wall, though the clocks have changed', async () =>
  expect(await aWeekAfter(Date.parse('2027-03-26T19:00Z'), 'Europe/Berlin')).toBe(
    Date.parse('2027-04-02T18:00Z'),
  ));

test.for([
  ['europe/berlin', 'Europe/Berlin'],
  [' New York ', 'America/New_York'],
  ['São Paulo', 'America/Sao_Paulo'],
  ['utc', 'UTC'],
  ['Asia/Kolkata', expect.stringMatching(/Calcutta|Kolkata/)],
  ['kyiv', 'Europe/Kyiv'],
  ['IST', undefined],
  ['Etc/GMT+1', undefined],
  ['Europe/Nowhere', undefined],
])('the zone "%s" is %s', ([typed, zone]) => expect(zoneNamed(typed)).toEqual(zone));
