#include <compact_enc_det/compact_enc_det.h>
#include <emscripten/bind.h>

#include <algorithm>
#include <string>
#include <string_view>

namespace {

/// The library reads only the start of what it is given, so it is given the parts of a file that are not ASCII.
class Detector {
 public:
  /// True once there is enough to go on.
  bool feed(const std::string& piece) {
    for (size_t at = 0; at < piece.size() && sample_.size() < kEnough; at += kPart) {
      const auto part = std::string_view(piece).substr(at, kPart);
      if (std::ranges::any_of(part, [](unsigned char byte) { return byte > 127; })) sample_ += part;
    }
    return sample_.size() >= kEnough;
  }

  std::string guess() const {
    if (sample_.empty()) return MimeEncodingName(ASCII_7BIT);
    int consumed = 0;
    bool reliable = false;
    return MimeEncodingName(CompactEncDet::DetectEncoding(sample_.data(), sample_.size(), kDomain, nullptr, nullptr,
                                                          UNKNOWN_ENCODING, UNKNOWN_LANGUAGE,
                                                          CompactEncDet::QUERY_CORPUS, true, &consumed, &reliable));
  }

 private:
  /// With longer parts, the plain letters of Polish outweigh the evidence for UTF-8.
  static constexpr size_t kPart = 8;
  static constexpr size_t kEnough = 1 << 14;
  /// The library takes its odds from a web domain, and this one is of no country.
  static constexpr const char* kDomain = "com";

  std::string sample_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(detector) {
  emscripten::class_<Detector>("Detector")
      .constructor()
      .function("feed", &Detector::feed)
      .function("guess", &Detector::guess);
}
