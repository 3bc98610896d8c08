export {
  audioContract,
  codecContract,
  projectionContract,
  reactionContract,
  rendererContract,
  sampleScene,
  sourceContract,
  storeContract,
  type ContractCase,
  type SourceSample,
} from '@tidepet/testing';
