import '../ui/base.css';
import { render } from 'solid-js/web';
import { latestMatch } from '../storage/matches';
import { guardDoubleTouch } from '../ui/double-touch';
import { redirect } from '../ui/route';
import { App } from './App';

async function launch(): Promise<void> {
  const latest = location.hash ? undefined : await latestMatch();
  if (latest && !latest.summary.winner) redirect(`play/${latest.id}`);
  guardDoubleTouch();
  render(App, document.body);
}

void launch();
