// A trace that another program has written, such as a game in its engine, held against the preview.
#pragma once

#include "core/analysis/comparison.h"

namespace stirrup {

inline constexpr size_t mostBytesInTrace = size_t{128} << 20;
/// In cm, cm/s or degrees. Any other number may be off by a hundredth of it.
inline constexpr double usualTolerance = 1;

struct RecordedTrace {
    std::string file;
    std::vector<Json> ticks; ///< From tick 0, with none missing.

    /// The name of the take that its first line says it is of, if any.
    const std::string& takeName() const { return ticks.front()["take"].text(); }
};

/// Each line is a JSON object with its `tick`. If it cannot be used, nothing, with an error at its line.
std::optional<RecordedTrace> readTrace(std::string_view bytes, const std::string& file, Diagnostics& problems);
std::optional<RecordedTrace> readTraceFile(const std::filesystem::path& file, Diagnostics& problems);

/// An error at its line, if it states another name or tick rate than the take's, or is of another length.
Diagnostics checkTraceIsOf(const RecordedTrace& trace, const Take& take, std::string_view name);

struct FieldGap {
    Difference first;  ///< Its `first` is the trace's value.
    double widest = 0; ///< 0 for a field that is no number or vector.
};

struct TraceComparison {
    /// The first path is the trace's.
    Comparison comparison;
    std::vector<FieldGap> gaps; ///< In the order in which they open.
    std::vector<std::string> unknownFields;
    long long valuesCompared = 0;
    bool previewMoves = false; ///< Its first player moved or looked at all.
};

/// Compares whichever fields the trace has.
TraceComparison compareWithTrace(const RecordedTrace& trace, const Variant& preview, double tolerance = usualTolerance,
                                 const std::atomic<bool>* stop = nullptr);

} // namespace stirrup
