//! Arithmetic on rows of numbers.

/// The sum of products, as far as the shorter row goes. It keeps eight sums, so that it vectorises.
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let length = a.len().min(b.len());
    let ((a, a_rest), (b, b_rest)) = (a[..length].as_chunks::<8>(), b[..length].as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (a, b) in a.iter().zip(b) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum::<f32>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f32>()
}

/// Each value less the mean of those within `reach` of it.
pub fn without_trend(values: &[f32], reach: usize) -> Vec<f32> {
    let mut sums = vec![0.0];
    for value in values {
        sums.push(sums[sums.len() - 1] + value);
    }
    let mean = |from: usize, to: usize| (sums[to] - sums[from]) / (to - from) as f32;
    (0..values.len()).map(|at| values[at] - mean(at.saturating_sub(reach), values.len().min(at + reach + 1))).collect()
}

/// The mean product of values that lie `lag` apart.
pub fn correlation(values: &[f32], lag: usize) -> f32 {
    values.get(lag..).map_or(0.0, |later| dot(values, later) / later.len().max(1) as f32)
}

/// The first of the items with the highest score.
pub fn best<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (score(&item), item)).min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, item)| item)
}
