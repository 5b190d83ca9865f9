import statistics

def read_scores():
    while True:
        value = int(input("Score (-1 to finish): "))
        if value == -1:
            return
        if 0 <= value <= 100:
            yield value
        else:
            print("Out of range.")

def main():
    scores = list(read_scores())
    if not scores:
        print("No scores.")
        return
    with open("report.txt", mode="w", encoding="utf-8") as out:
        for s in scores:
            steps = sum(s >= edge for edge in (60, 70, 80, 90))
            out.write(f"{s} {'FDCBA'[steps]}\n")
        out.write(f"Average: {statistics.fmean(scores):.2f}\n")
        out.write(f"Highest: {max(scores)}\n")
    print(f"Saved {len(scores)} scores.")

if __name__ == "__main__":
    main()
