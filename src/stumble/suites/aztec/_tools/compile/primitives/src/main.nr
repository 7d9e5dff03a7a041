// The cryptography that the scenario host needs, so that it computes exactly as contracts do.
contract Primitives {
    use std::embedded_curve_ops::{EmbeddedCurvePoint, EmbeddedCurveScalar, multi_scalar_mul};

    fn permute(state: [Field; 4]) -> pub [Field; 4] {
        std::hash::poseidon2_permutation(state)
    }

    fn multiply(point: EmbeddedCurvePoint, scalar: EmbeddedCurveScalar) -> pub EmbeddedCurvePoint {
        multi_scalar_mul([point], [scalar])
    }
}
