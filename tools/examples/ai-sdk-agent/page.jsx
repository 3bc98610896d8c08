// A React page with an agent, and a live pet beside it.
import { useEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { createMemoryStore, createPet, jsonCodec } from 'tidepet';
import { atDisplayRate, createCanvasRenderer } from 'tidepet/render-canvas';
import { runAgent } from './agent.js';
import { createScript, TOOL_NAMES } from './script.js';

/** @param {number} delayMs */
const sleep = (delayMs) => new Promise((resolve) => setTimeout(resolve, delayMs));

/** @param {{ pet: import('tidepet').Pet }} props */
function LivePet({ pet }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const [phase, setPhase] = useState(pet.scene.phase);
  useEffect(() => {
    if (canvas.current === null) return;
    const renderer = createCanvasRenderer({ canvas: canvas.current });
    const drawing = pet.addRenderer(atDisplayRate(renderer.draw));
    const phases = pet.scenes$.subscribe((scene) => setPhase(scene.phase));
    return () => {
      phases.unsubscribe();
      drawing.unsubscribe();
    };
  }, [pet]);
  return (
    <figure style={{ margin: 0 }}>
      <canvas ref={canvas} style={{ width: 480, height: 280, borderRadius: 12 }} />
      <figcaption role="status">{phase}</figcaption>
    </figure>
  );
}

/** @typedef {{ toolName: string, answer: (isApproved: boolean) => void }} Question */

/** @param {{ pet: import('tidepet').Pet }} props */
function Chat({ pet }) {
  const [reply, setReply] = useState('');
  const [isBusy, setBusy] = useState(false);
  const [question, setQuestion] = useState(/** @type {Question | null} */ (null));

  /** @param {string} toolName @returns {Promise<boolean>} */
  function askPerson(toolName) {
    return new Promise((answer) => setQuestion({ toolName, answer })).finally(() =>
      setQuestion(null),
    );
  }

  async function send() {
    setBusy(true);
    const replying = runAgent({ ...createScript(sleep), pet, askPerson, prompt: 'Ship it.' });
    setReply(await replying.catch(String));
    setBusy(false);
  }

  return (
    <section>
      <button disabled={isBusy} onClick={send}>
        Ship it
      </button>
      {question && (
        <p>
          Run {question.toolName}? <button onClick={() => question.answer(true)}>Allow</button>{' '}
          <button onClick={() => question.answer(false)}>Decline</button>
        </p>
      )}
      <p>{reply}</p>
    </section>
  );
}

const store = createMemoryStore();
const pet = await createPet({ store, codec: jsonCodec, builtInTools: TOOL_NAMES });
createRoot(/** @type {HTMLElement} */ (document.querySelector('main'))).render(
  <>
    <LivePet pet={pet} />
    <Chat pet={pet} />
  </>,
);
