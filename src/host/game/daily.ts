// The daily board, its calendar and its line for a chat.
import * as vscode from 'vscode';
import { isDay, localDay } from '../../engine/days';
import { playDaily } from '../../play/daily';
import type { Calendar } from '../../protocol/game-page';
import { dayResultsOf } from '../../records/days';
import { dailyText, resultLine } from '../../text/daily';
import type { Services } from '../services';
import { confirmQuietly, Refusal } from '../workbench/notifications';

export async function todayOf({ time, timeZone }: Services): Promise<string> {
  const zone = await timeZone.get();
  return localDay(time.date(), zone);
}

/** Without a day, it is today's. */
export async function startDaily(services: Services, day?: string): Promise<void> {
  const today = await todayOf(services);
  if (day !== undefined && !(isDay(day) && day <= today)) throw new Refusal(dailyText.noSuchDay(day));
  await playDaily(day ?? today, services);
}

export async function calendarOf(services: Services, shownDay?: string): Promise<Calendar> {
  const today = await todayOf(services);
  return { today, shownDay: shownDay ?? today, results: dayResultsOf(await services.library.all()) };
}

/** Undefined if the day has not been tried. */
export async function lineOfDay({ library }: Services, day: string | undefined): Promise<string | undefined> {
  const result = dayResultsOf(await library.all()).find((each) => each.day === day);
  return result && resultLine(result);
}

export async function copyLineOfDay(services: Services, day: string | undefined): Promise<void> {
  const line = await lineOfDay(services, day);
  if (line === undefined) return;
  await vscode.env.clipboard.writeText(line);
  confirmQuietly(dailyText.copied());
}
