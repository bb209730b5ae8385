import { useEngine } from '../../engine/use-engine.ts';
import { findExample } from '../../examples/examples.ts';
import type { Lesson } from '../../lessons/lesson.ts';
import { lessons } from '../../lessons/lessons.ts';
import { PresentButton } from '../../player/presenter.tsx';
import { SlideView } from '../../player/slide-view.tsx';
import { stepIn, Transport } from '../../player/transport.tsx';
import { addressOf } from '../../state/address.ts';
import { annotate } from '../../state/store.ts';
import { View } from '../../ui/card.tsx';
import { JobStatus } from '../../ui/progress.tsx';
import { useLatest } from '../../ui/use-latest.ts';

export function LessonPlayer({ lesson, step }: { lesson: Lesson; step?: string }) {
  const job = useEngine((lab) => lesson.build(lab), [lesson], { remember: `lesson ${lesson.id}` });
  const count = job.value?.length ?? 1;
  const index = stepIn(step, count);
  // The last lesson stays up while the next is worked out, so that presenting carries on.
  const slide = useLatest(job.value?.[index]);
  const go = (target: number) => annotate({ view: `lessons/${lesson.id}/${target + 1}` });
  const next = lessons.at(lessons.indexOf(lesson) + 1);
  const credits = (lesson.examples ?? []).flatMap((id) => findExample(id) ?? []);

  const controls = (
    <Transport index={index} count={count} go={go}>
      {next && job.value && index === count - 1 && (
        <a class="button" href={addressOf(`lessons/${next.id}`)}>
          Next lesson: {next.title}
        </a>
      )}
      <PresentButton />
    </Transport>
  );
  return (
    <View title={lesson.title} actions={<a href={addressOf('lessons')}>All lessons</a>}>
      {slide && <SlideView slide={slide} stale={!job.value} controls={controls} />}
      {!job.value && (
        <div aria-busy={job.status === 'running'}>
          <JobStatus job={job} label="Working out the lesson" />
        </div>
      )}
      {credits.length > 0 && (
        <p class="hint lesson-credits">
          {credits.map(({ title, credit, licence }) => `${title}: ${credit} (${licence}).`).join(' ')}
        </p>
      )}
    </View>
  );
}
