#pragma once

#include "ontology/model/Limits.h"

#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <string_view>

namespace ontoscope::rpc {

/// Puts LSP's header, which counts bytes, before a body.
std::string encodeFrame(std::string_view body);

struct FrameError {
    enum class Code {
        MissingContentLength,
        InvalidContentLength,
        InvalidHeader,
        HeaderTooLarge,
        BodyTooLarge,
        InvalidBody, ///< The frame is sound, so the stream can go on; its body is not JSON.
        Truncated,
    };

    Code code;
    std::uint64_t offset; ///< Where in the stream the frame starts.
    std::string excerpt; ///< The frame's first bytes.

    /// One printable line.
    std::string describe() const;
};

struct Frame {
    std::uint64_t offset;
    std::string body;

    FrameError invalidBody() const;
};

/// Cuts a byte stream into frames. Chunks may end anywhere. After an error the same one is returned until
/// skipJunk(). Not thread-safe.
class FrameDecoder {
public:
    static constexpr std::size_t maxHeaderBytes = limits::lspHeader;
    static constexpr std::size_t maxBodyBytes = limits::lspMessage;

    void append(std::string_view bytes);

    /// The next frame, or nothing until more bytes arrive.
    std::expected<std::optional<Frame>, FrameError> next();

    /// After an error: drops bytes up to where the next frame may start.
    void skipJunk();

    /// To call once the stream has ended and next() gives nothing: the error, if it ended inside a frame.
    std::optional<FrameError> finish() const;

private:
    std::string_view pending() const { return std::string_view(m_buffer).substr(m_consumed); }
    FrameError error(FrameError::Code code) const;

    std::string m_buffer;
    std::size_t m_consumed = 0;
    std::uint64_t m_offset = 0; ///< Of pending() in the stream.
};

} // namespace ontoscope::rpc
