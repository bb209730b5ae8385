import './lessons.css';
import { lessons } from '../../lessons/lessons.ts';
import { addressOf, viewTopic } from '../../state/address.ts';
import { View } from '../../ui/card.tsx';
import { LessonPlayer } from './lesson-player.tsx';

export function LessonsView() {
  const [id, step] = viewTopic.value.split('/');
  const lesson = lessons.find((candidate) => candidate.id === id);
  if (lesson) return <LessonPlayer lesson={lesson} step={step} />;
  return (
    <View
      title="Lessons"
      lead="A few minutes each. They bring their own data and leave yours as it is, and every figure is worked out as you watch."
    >
      <ol class="plain-list lessons">
        {lessons.map(({ id, title, summary }) => (
          <li key={id} class="card">
            <h2>
              <a href={addressOf(`lessons/${id}`)}>{title}</a>
            </h2>
            <p class="muted">{summary}</p>
          </li>
        ))}
      </ol>
    </View>
  );
}
