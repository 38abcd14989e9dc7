import '../ui/base.css';
import { render } from 'solid-js/web';
import { notSaving } from '../storage/saving';
import { guardDoubleTouch } from '../ui/double-touch';
import { clickOnLift } from '../ui/quick-touch';
import { App } from './App';
import { lastPlayed, listingOf, preload } from './games';
import { goOffline } from './offline';
import { resume } from './resume';

/** How long the screen may stay blank for a database that is slow to answer. */
const PATIENCE_MS = 2000;
/** Caching the whole app waits until the first screen has had the network and the processor to itself. */
const SETTLE_MS = 300;

async function launch(): Promise<void> {
  const resuming = location.hash ? undefined : resume();
  if (resuming || location.hash.startsWith('#/play/')) preload(listingOf(lastPlayed()));
  // A device that has never played shows home without waiting for its database to be made.
  if (resuming && lastPlayed()) await Promise.race([resuming, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  guardDoubleTouch();
  clickOnLift();
  render(App, document.body);
  setTimeout(goOffline, SETTLE_MS);
}

addEventListener('beforeunload', (event) => notSaving() && event.preventDefault());
void launch();
