/** The JSON that links, projects and models share. docs/formats.md describes it. */
import * as v from 'valibot';
import { Refusal } from '../errors.ts';
import { quoted } from '../read/wording.ts';
import { FORMAT, FORMAT_VERSION } from './compose.ts';
import { modelSchema } from './model.ts';
import { projectSchema } from './project.ts';

/** What is being opened, for messages. */
export type Carrier = 'link' | 'file';

const heading = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const content = v.variant('kind', [projectSchema, modelSchema]);

export type SavedDocument = v.InferOutput<typeof content>;

export function damaged(carrier: Carrier, detail?: string): Refusal {
  const fault = detail ? `is damaged: ${detail}` : 'is cut off or damaged';
  const wayOut = carrier === 'link' ? 'Copy the whole link again, or ask for the project file' : 'Ask for a fresh copy';
  return new Refusal(`The ${carrier} ${fault}. ${wayOut}.`);
}

const foreign = (carrier: Carrier) => new Refusal(`The ${carrier} is not a Medoid Lab project or model.`);

function parseJson(json: string, carrier: Carrier): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw /^\s*\{/.test(json) ? damaged(carrier) : foreign(carrier);
  }
}

export function parseDocument(json: string, carrier: Carrier): SavedDocument {
  const value = parseJson(json, carrier);
  if (!v.is(heading, value)) throw foreign(carrier);
  if (value.version > FORMAT_VERSION) {
    throw new Refusal(
      `The ${carrier} was made by a newer version of Medoid Lab (format ${value.version}; this one reads ` +
        `${FORMAT_VERSION}). Open it with the latest version.`,
    );
  }
  const parsed = v.safeParse(content, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw damaged(carrier, `${quoted(v.getDotPath(parsed.issues[0]) ?? 'kind')} is missing or not valid`);
}
