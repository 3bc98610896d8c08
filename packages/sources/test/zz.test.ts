import { test } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import { capturesOf } from '@tidepet/test-support/captures';
import { recordEntries, routesOf } from './routes.js';
test('x', async () => { const out=[];
for (const agent of ['claude','codex','gemini']) for (const c of capturesOf(agent)) {
 const r = routesOf(agent,c); const names=Object.keys(r); const t=c.truth;
 out.push(`== ${agent} ${c.scenario} ${Object.values(t.all)} ag${t.subagents+1} re${t.retries} tok${t.tokens.all.input}/${t.tokens.all.output}`);
 for (let m=1;m<1<<names.length;m++){ const mix=names.filter((_,i)=>m>>i&1); const all=mix.flatMap(n=>r[n]);
  const byTime=all.toSorted((a,b)=>a.atMs-b.atMs); const t0=byTime[0].atMs;
  const f=s=>`${s.toolCalls},${s.failedToolCalls},${s.declinedToolCalls} e${s.errors} ag${s.agents} t${s.turns} re${s.retries} c${s.compactions} tok${s.usage?.inputTokens}/${s.usage?.outputTokens} ${s.outcome.slice(0,4)} o${s.openCount}`;
  const s=await recordEntries(byTime,t0-1000); let line=`${mix.map(n=>n.slice(0,2)).join('+').padEnd(12)}${f(s)} m${((s.activeMs.reasoning+s.activeMs.communication)/1000).toFixed(1)} w${(s.waitingMs/1000).toFixed(1)}x${s.waits.length} x${(s.activeMs.code/1000).toFixed(1)} L${s.loopCount}`;
  if(mix.length>1) for(const [k,o] of [['F',mix],['R',mix.toReversed()]]){const x=f(await recordEntries(o.flatMap(n=>r[n]),t0+1e7)); if(x!==f(s)) line+=` |${k} `+x.split(' ').filter((p,i)=>p!==f(s).split(' ')[i]).join(' ');}
  out.push(line);
 }}
writeFileSync('/tmp/merge-mix.txt',out.join('\n').replaceAll('undefined','-').replaceAll('null','-'));},200000);
