// The process of a robot or an agent: its streams, and the copies of it that play.
#pragma once

#include <fcntl.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/mman.h>
#include <sys/wait.h>
#endif

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <string>

namespace robotwar::process {

// What a copy leaves to the original, and so to the next copy.
struct Shared {
  // The input from `start` to `end` has been read but not used.
  char input[1 << 24], printed[1 << 20];
  std::size_t start, end;
  bool inputHasEnded, owesAnswer;
  char unsent[1024], fault[1000];
  void* calls[64];
  int depth;
};

inline Shared* shared;
inline int input, output, printed, printing;

// Sets the real input and output aside, so that nothing that a player reads or prints is the protocol.
inline void setStreamsAside() {
  input = dup(0);
  output = dup(1);
  int ends[2];
#ifdef _WIN32
  shared = static_cast<Shared*>(std::calloc(1, sizeof(Shared)));
  if (_pipe(ends, sizeof shared->printed, _O_BINARY) != 0) std::abort();
  dup2(open("NUL", O_RDONLY), 0);
#else
  void* memory = mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  if (memory == MAP_FAILED || pipe(ends) != 0) std::abort();
  shared = static_cast<Shared*>(memory);
  // What does not fit in the pipe is dropped.
  for (int end : ends) fcntl(end, F_SETFL, O_NONBLOCK);
  for (int stream : {input, output}) fcntl(stream, F_SETFD, FD_CLOEXEC);
  dup2(open("/dev/null", O_RDONLY), 0);
#endif
  printed = ends[0];
  printing = ends[1];
  dup2(ends[1], 1);
  dup2(ends[1], 2);
  // As on a terminal, so that the two streams keep their order.
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
}

// What was printed since the last call. A space before each line keeps it from being a message.
inline std::string takePrinted() {
  static const std::ios_base::Init streamsExist;
  for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->clear(), stream->flush();
  std::fflush(stdout);
#ifdef _WIN32
  // Here an empty pipe cannot be read without waiting.
  write(printing, "\n", 1);
#endif
  const long longest = 20000, length = read(printed, shared->printed, sizeof shared->printed);
  std::string lines = " ";
  for (long index = 0; index < std::min(length, longest); index++) {
    lines += shared->printed[index];
    if (lines.back() == '\n') lines += ' ';
  }
  return length > 0 ? lines + '\n' : "";
}

// A message that may wait leaves with the next, unless something has been printed.
inline void send(const std::string& message, bool mayWait = false) {
  const std::string text = takePrinted(), lines = shared->unsent + text + message + '\n';
  const bool waits = mayWait && text.empty() && lines.size() < sizeof shared->unsent;
  std::strcpy(shared->unsent, waits ? lines.c_str() : "");
  for (std::size_t sent = 0; !waits && sent < lines.size();) {
    const long count = write(output, lines.data() + sent, lines.size() - sent);
    if (count > 0) sent += count;
    else if (errno != EINTR) std::_Exit(1);
  }
}

// The next line, which stays unread. It is empty when the input has ended.
inline std::string peekLine() {
  while (!shared->inputHasEnded) {
    char *start = shared->input + shared->start, *end = shared->input + shared->end;
    if (char* last = std::find(start, end, '\n'); last < end) return {start, last + 1};
    std::memmove(shared->input, start, shared->end = end - start);
    shared->start = 0;
    const long count = read(input, shared->input + shared->end, sizeof shared->input - shared->end);
    if (count > 0) shared->end += count;
    else shared->inputHasEnded = count == 0 || errno != EINTR;
  }
  return "";
}

inline std::string receive() {
  const std::string line = peekLine();
  shared->start += line.size();
  return line;
}

#ifndef _WIN32
// Returns how the copy ended. The original keeps its static variables as they began.
inline int playInCopy(void (*play)()) {
  shared->owesAnswer = false;
  const pid_t copy = fork();
  if (copy < 0) std::_Exit(1);
  if (copy == 0) play(), std::_Exit(0);
  int status = 0;
  while (waitpid(copy, &status, 0) < 0 && errno == EINTR) {}
  return status;
}
#endif

}  // namespace robotwar::process
