#include <stdio.h>
#include <stdlib.h>

struct node {
	int data;
	struct node *next;
};

struct node *insert(struct node *head, int value)
{
	struct node *n = (struct node *)malloc(sizeof(struct node));
	struct node *p = head;

	n->data = value;
	if (head == NULL || value < head->data) {
		n->next = head;
		return n;
	}
	while (p->next != NULL && p->next->data < value)
		p = p->next;
	n->next = p->next;
	p->next = n;
	return head;
}

struct node *remove_value(struct node *head, int value)
{
	struct node *cur = head, *prev = NULL;

	while (cur && cur->data != value) {
		prev = cur;
		cur = cur->next;
	}
	if (cur == NULL) {
		printf("%d not found\n", value);
		return head;
	}
	if (prev == NULL)
		head = cur->next;
	else
		prev->next = cur->next;
	printf("removed %d\n", cur->data);
	free(cur);
	return head;
}

void reverse(struct node **head)
{
	struct node *prev = NULL, *cur = *head, *after;

	while (cur != NULL) {
		after = cur->next;
		cur->next = prev;
		prev = cur;
		cur = after;
	}
	*head = prev;
}

void print_list(struct node *p)
{
	int len = 0;

	for (; p != NULL; p = p->next) {
		printf("%d -> ", p->data);
		len++;
	}
	printf("NULL (%d nodes)\n", len);
}

int main(void)
{
	int values[7] = { 31, 8, 54, 17, 2, 46, 25 };
	struct node *head = NULL, *slow, *fast;
	int i, sum = 0;

	for (i = 0; i < 7; i++) {
		head = insert(head, values[i]);
		print_list(head);
	}
	head = remove_value(head, 2);
	head = remove_value(head, 31);
	head = remove_value(head, 99);
	reverse(&head);
	print_list(head);

	slow = fast = head;
	while (fast != NULL && fast->next != NULL) {
		slow = slow->next;
		fast = fast->next->next;
	}
	printf("middle is %d\n", slow->data);

	while (head != NULL) {
		struct node *temp = head;
		sum += temp->data;
		head = head->next;
		free(temp);
	}
	printf("sum was %d\n", sum);
	return 0;
}
