export { mockModel, type MockModel, type MockRule } from './mock-model.ts'
export { mockPolicies } from './policies.ts'
